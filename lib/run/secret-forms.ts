import { toBase64 } from "../ports/base64";
import { escapeMarkup } from "../ports/markup";

/** A piece of a secret shorter than this could be any text. */
export const MIN_PIECE = 6;
/** A line of a longer secret, such as a private key, is masked by itself from this length on. */
const MIN_LINE = 16;

/** What a secret looks like inside the Base64 of a longer text, at each of the three places where it may start. */
function base64Forms(secret: string): string[] {
  const inner = [0, 1, 2].map((lead) => {
    const bytes = new TextEncoder().encode("\0".repeat(lead) + secret);
    // The characters at either end also depend on the bytes around the secret.
    return toBase64(bytes).slice(Math.ceil((lead * 4) / 3), Math.floor((bytes.length * 4) / 3));
  });
  const forms = [toBase64(new TextEncoder().encode(secret)), ...inner].filter((form) => form.length >= MIN_PIECE);
  return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_"))];
}

/** The ways in which requests carry a text, and servers echo it. */
export function formsOf(secret: string): string[] {
  const json = JSON.stringify(secret).slice(1, -1);
  const percent = encodeURIComponent(secret.toWellFormed());
  return [
    secret,
    secret.trim().replace(/\s+/g, " "),
    secret.toWellFormed().replace(/[^ -~]+/g, encodeURIComponent),
    json,
    json.replaceAll("/", "\\/"),
    JSON.stringify(json).slice(1, -1),
    percent,
    percent.replace(/[!'()*]/g, (mark) => `%${mark.charCodeAt(0).toString(16).toUpperCase()}`),
    new URLSearchParams({ "": secret }).toString().slice(1),
    escapeMarkup(secret),
    escapeMarkup(secret).replaceAll("&#39;", "'"),
    ...base64Forms(secret),
    ...secret
      .split(/[\r\n]/)
      .map((line) => line.trim())
      .filter((line) => line.length >= MIN_LINE),
  ].filter(Boolean);
}
