import type { Calibration } from "./confidence";

/** Written by `npm run accuracy -- fit`, which must be run again whenever a sign or a default network changes. */
export const CALIBRATION: Calibration = {
  strength: { meaning: 10.27, words: 2.81, reranked: 3.57, title: 2.11, heading: 1.9, earlier: 2.6, topic: 3.46 },
  maxLead: { contested: 2.77, alone: 0.94 },
  odds: { lead: 0.63, joined: 4.12, words: 0.23, earlier: 0.92, topic: 1.33, base: -2.7 },
};
