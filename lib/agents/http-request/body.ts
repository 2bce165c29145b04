import { parseJson } from "../../ports/json";
import { escapeMarkup } from "../../ports/markup";
import type { FieldValue } from "../../steps/field-value";
import { type Headers, headerValue } from "../../steps/http/headers";
import { type Encoder, fillPlaceholders } from "../../steps/placeholders";
import { MASK, mask } from "./mask";
import { percentEncode } from "./url";

interface BodySettings {
  method: string;
  headers: Headers;
  body: string;
}

const STARTS_LIKE_JSON = /^\s*(\{|\[\s*["{[])/;
const JSON_STRING = /"[^"\\]*(?:\\.[^"\\]*)*"(\s*:)?/g;

const declaredType = (headers: Headers): string | undefined => headerValue(headers, "Content-Type")?.toLowerCase();

export function findBodyFault({ method, headers, body }: BodySettings): string | undefined {
  if (!body.trim()) return undefined;
  if (method === "GET" || method === "HEAD") return `cannot be sent with ${method}; empty it, or choose POST`;
  const masked = mask(body);
  if (parseJson(masked) !== undefined) {
    const hasFieldInKey = [...masked.matchAll(JSON_STRING)].some(([text, colon]) => colon && text.includes(MASK));
    return hasFieldInKey ? "has a field in a JSON key; use fields only in values" : undefined;
  }
  const isMeantAsJson = declaredType(headers)?.includes("json") ?? STARTS_LIKE_JSON.test(masked);
  return isMeantAsJson
    ? "is not valid JSON; check its commas and brackets, and put each field inside quotes"
    : undefined;
}

const insideJsonString = (text: string): string => JSON.stringify(text).slice(1, -1);

/** For the placeholders of one template, in their order. */
function markupEncoder(template: string): Encoder {
  let [from, isInCdata] = [0, false];
  return (text, at) => {
    const passed = template.slice(from, at);
    const [opened, closed] = [passed.lastIndexOf("<![CDATA["), passed.lastIndexOf("]]>")];
    if (opened !== closed) isInCdata = opened > closed;
    from = at;
    // CDATA has no escapes, so each character that could help to end it goes outside it.
    return isInCdata ? text.replace(/[\]>]/g, (mark) => `]]>${escapeMarkup(mark)}<![CDATA[`) : escapeMarkup(text);
  };
}

function encoderFor(type: string, body: string): Encoder | undefined {
  if (type.includes("x-www-form-urlencoded")) return percentEncode;
  // A body with no tag of its own passes on markup that was made elsewhere.
  return /xml|html/.test(type) && mask(body).includes("<") ? markupEncoder(body) : undefined;
}

/** Fills a body that has no fault. JSON is filled as text, not parsed and written again, so long numbers stay exact. */
export function fillBody(
  { headers, body }: BodySettings,
  fields: readonly FieldValue[],
): { text: string; mediaType: string } | undefined {
  if (!body.trim()) return undefined;
  if (parseJson(mask(body)) !== undefined) {
    return { text: fillPlaceholders(body, fields, insideJsonString), mediaType: "application/json" };
  }
  return {
    text: fillPlaceholders(body, fields, encoderFor(declaredType(headers) ?? "", body)),
    mediaType: "text/plain; charset=utf-8",
  };
}
