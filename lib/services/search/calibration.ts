import type { Calibration } from "./confidence";

/** Written by `npm run accuracy -- fit`, which must be run again whenever a sign or a default network changes. */
export const CALIBRATION: Calibration = {strength:{meaning:9.7,words:2.78,reranked:3.57,title:1.85,heading:2.47,earlier:2.54,topic:2.42},sameDocument:39.44,silence:0,odds:{lead:0.54,joined:2.61,words:0.21,earlier:0.29,base:-1.8}};
