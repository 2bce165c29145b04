import { deflateSync } from "node:zlib";
import JSZip from "jszip";

type Bytes = Buffer<ArrayBuffer>;

function pdfStream(content: string | Buffer, entries = ""): string {
  const packed = deflateSync(content).toString("latin1");
  return `<< ${entries} /Filter /FlateDecode /Length ${packed.length} >>\nstream\n${packed}\nendstream`;
}

/** A line that starts with "# " is set large, a tab moves to the next column, and an empty line leaves a gap. */
function draw(lines: string[]): string {
  const runs = lines.flatMap((line, row) =>
    line.split("\t").map((cell, column) => {
      const text = cell.replace(/^# /, "").replace(/[\\()]/g, "\\$&");
      return `BT /F1 ${line.startsWith("# ") ? 16 : 10} Tf ${50 + 150 * column} ${780 - 14 * row} Td (${text}) Tj ET`;
    }),
  );
  return runs.join("\n");
}

const compositeFont = (encoding: string, ordering: string, width: number, entries = ""): string =>
  `<< /Type /Font /Subtype /Type0 /BaseFont /Any /Encoding /${encoding} ${entries} /DescendantFonts [<< /Type /Font
  /Subtype /CIDFontType0 /BaseFont /Any /DW ${width} /FontDescriptor << /Type /FontDescriptor /FontName /Any /Flags 4 >>
  /CIDSystemInfo << /Registry (Adobe) /Ordering (${ordering}) /Supplement 2 >> >>] >>`;

const FONTS = `/F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica >>
  /Bold << /Type /Font /Subtype /Type1 /BaseFont /Helvetica-Bold >>
  /Unicode ${compositeFont("Identity-H", "Identity", 500, "/ToUnicode /Identity-H")}
  /Japanese ${compositeFont("UniJIS-UCS2-H", "Japan1", 1000)}
  /Upright ${compositeFont("UniJIS-UCS2-V", "Japan1", 1000)}
  /Chinese ${compositeFont("UniGB-UCS2-H", "GB1", 1000)}
  /Korean ${compositeFont("UniKS-UCS2-H", "Korea1", 1000)}`;

/** The command that draws a text, from left to right, in one of the fonts above. */
export function textAt(x: number, y: number, text: string, { font = "F1", size = 10 } = {}): string {
  const codes = /^(F1|Bold)$/.test(font) ? Buffer.from(text, "latin1") : Buffer.from(text, "utf16le").swap16();
  return `BT /${font} ${size} Tf ${x} ${y} Td <${codes.toString("hex")}> Tj ET `;
}

interface PdfOptions {
  /** The dictionaries of those on every page. */
  annotations?: string;
  hasPassword?: boolean;
  /** Each page can draw the first of these as `/X0 Do`, and each of them the next as `/X1 Do`, and so on. */
  forms?: (string | Buffer)[];
}

/** A PDF with these lines on each page, or these drawing commands. */
export function pdfOf(
  pages: (string[] | string)[],
  { hasPassword, forms = [], annotations = "" }: PdfOptions = {},
): Bytes {
  const firstPage = 4 + forms.length;
  const names = forms.map((_, index) => `/X${index} ${4 + index} 0 R`).join(" ");
  const objects = [
    "<< /Type /Catalog /Pages 2 0 R >>",
    `<< /Type /Pages /Count ${pages.length} /Kids [${pages.map((_, index) => `${firstPage + 2 * index} 0 R`).join(" ")}] >>`,
    `<< /Font << ${FONTS} >> /XObject << ${names} >> >>`,
    ...forms.map((form) => pdfStream(form, "/Subtype /Form /BBox [0 0 595 842] /Resources 3 0 R")),
    ...pages.flatMap((page, index) => [
      `<< /Type /Page /Parent 2 0 R /MediaBox [0 0 595 842] /Resources 3 0 R /Annots [${annotations}] /Contents ${firstPage + 2 * index + 1} 0 R >>`,
      pdfStream(typeof page === "string" ? page : draw(page)),
    ]),
  ];
  let file = "%PDF-1.4\n";
  const places = objects.map((object, index) => {
    const place = `${`${file.length}`.padStart(10, "0")} 00000 n \n`;
    file += `${index + 1} 0 obj\n${object}\nendobj\n`;
    return place;
  });
  const key = `<${"ab".repeat(32)}>`;
  const lock = hasPassword
    ? `/ID [${key} ${key}] /Encrypt << /Filter /Standard /V 1 /R 2 /P -4 /O ${key} /U ${key} >>`
    : "";
  const table = `xref\n0 ${places.length + 1}\n0000000000 65535 f \n${places.join("")}`;
  const trailer = `trailer\n<< /Size ${places.length + 1} /Root 1 0 R ${lock} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + trailer, "latin1");
}

export const HANDBOOK = pdfOf([
  ["# Staff handbook", "", "Welcome to the company."],
  ["# Travel", "", "Book trains through the office.", "", "# Parking", "", "Visitors park in the north yard."],
  ["Bicycles go in the shed."],
]);

export const paragraph = (text: string, style = "Normal"): string =>
  `<w:p><w:pPr><w:pStyle w:val="${style}"/></w:pPr><w:r><w:t>${text}</w:t></w:r></w:p>`;

/** A Word document with this XML as its body. */
export async function docxOf(body: string, pictureBytes = 0): Promise<Bytes> {
  const namespace = "http://schemas.openxmlformats.org/wordprocessingml/2006/main";
  const xml = Buffer.from(`<w:document xmlns:w="${namespace}"><w:body>${body}</w:body></w:document>`);
  const zip = new JSZip().file("word/document.xml", xml);
  if (pictureBytes > 0) zip.file("word/media/image1.bmp", Buffer.alloc(pictureBytes));
  return Buffer.from(
    await zip.generateAsync({ type: "uint8array", compression: "DEFLATE", compressionOptions: { level: 1 } }),
  );
}
