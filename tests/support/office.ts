import JSZip from "jszip";

/** A part that another refers to. Its id is its name. */
interface Related {
  type: string;
  xml: string;
}

type Parts = Record<string, Related>;

/** Every part may use the id "link", which leads here. */
export const LINK = "https://example.com/reset";

function archiveOf(main: string, xml: string, parts: Parts): Promise<Uint8Array> {
  const [folder, file] = main.split("/");
  const link = `<Relationship Id="link" Type="x/hyperlink" Target="${LINK}" TargetMode="External"/>`;
  const listOf = (related: [string, Related][]): string => {
    const relations = related.map(([id, { type }]) => `<Relationship Id="${id}" Type="x/${type}" Target="${id}.xml"/>`);
    return `<Relationships>${link}${relations.join("")}</Relationships>`;
  };
  const zip = new JSZip().file(main, xml).file(`${folder}/_rels/${file}.rels`, listOf(Object.entries(parts)));
  const shared = listOf(Object.entries(parts).filter(([, { type }]) => type !== "slide"));
  for (const [id, part] of Object.entries(parts)) {
    zip.file(`${folder}/${id}.xml`, Buffer.from(part.xml)).file(`${folder}/_rels/${id}.xml.rels`, shared);
  }
  return zip.generateAsync({ type: "uint8array", compression: "DEFLATE", compressionOptions: { level: 1 } });
}

/** Parts by their type, each with what its root element holds. */
const partsOf = (contents: Record<string, string>): Parts =>
  Object.fromEntries(Object.entries(contents).map(([type, xml]) => [type, { type, xml: `<${type}>${xml}</${type}>` }]));

export const wordFile = (body: string, parts: Record<string, string> = {}): Promise<Uint8Array> =>
  archiveOf("word/document.xml", `<w:document><w:body>${body}</w:body></w:document>`, partsOf(parts));

interface SheetXml {
  xml: string;
  state?: string;
}

export function workbookFile(
  sheets: Record<string, string | SheetXml>,
  { properties = "", ...parts }: Record<string, string> = {},
): Promise<Uint8Array> {
  const all = Object.entries(sheets).map(([name, sheet]) => ({
    name,
    ...(typeof sheet === "string" ? { xml: sheet } : sheet),
  }));
  const list = all.map(({ name, state = "visible" }) => `<sheet name="${name}" state="${state}" r:id="${name}"/>`);
  const related = all.map(({ name, xml }) => [name, { type: "worksheet", xml: `<worksheet>${xml}</worksheet>` }]);
  const workbook = `<workbook><workbookPr ${properties}/><sheets>${list.join("")}</sheets></workbook>`;
  return archiveOf("xl/workbook.xml", workbook, { ...partsOf(parts), ...Object.fromEntries(related) });
}

/** A sheet's rows. A cell is a text, or its own XML. */
export function sheetData(...rows: string[][]): string {
  const cell = (text: string): string =>
    text.startsWith("<c") ? text : `<c t="inlineStr"><is><t>${text}</t></is></c>`;
  return `<sheetData>${rows.map((cells) => `<row>${cells.map(cell).join("")}</row>`).join("")}</sheetData>`;
}

/** The slides are stored in reverse, as their names say nothing of their order. */
export function presentationFile(slides: string[], parts: Record<string, string> = {}): Promise<Uint8Array> {
  const ids = slides.map((_, index) => `slide${slides.length - index}`);
  const list = ids.map((id, index) => `<p:sldId r:id="${id}" id="${256 + index}"/>`).join("");
  const related = slides.map((xml, index) => [ids[index], { type: "slide", xml }]).reverse();
  const presentation = `<p:presentation><p:sldIdLst>${list}</p:sldIdLst></p:presentation>`;
  return archiveOf("ppt/presentation.xml", presentation, { ...partsOf(parts), ...Object.fromEntries(related) });
}
