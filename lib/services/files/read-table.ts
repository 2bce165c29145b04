import Papa from "papaparse";
import { count, quote } from "../../ports/wording";
import { forEachInTurns } from "../turns";
import { FileRefused } from "./file-refused";
import { type NamedFile, readText, tidy } from "./read-text";

const DELIMITERS = [",", ";", "\t", "|"];
const HEADER_SEARCH = { rows: 30, characters: 100_000 };
// A table copied from a chat ends with a code fence.
const NO_CONTENT = /^(```)?$/;
export const MAX_ROWS = 200_000;

export interface Row {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: string[];
}

export interface Table {
  header: string[];
  rows: Row[];
}

/** The first rows of a file, as one delimiter would part them. */
export interface Reading {
  delimiter: string;
  rows: string[][];
  /** The same, with their spaces. */
  rawRows: string[][];
}

export interface TableKind {
  maxBytes: number;
  /** Which reading is right, and which of its rows names the columns. */
  findHeader(readings: Reading[], fileName: string): { delimiter: string; index: number } | undefined;
  /** A cell keeps the line breaks and spaces inside it. */
  keepsSpacing?: boolean;
  /** Tells the user which columns to have. */
  fix: string;
}

const parse = (text: string, delimiter: string, preview: number): Papa.ParseResult<string[]> =>
  Papa.parse<string[]>(text, { delimiter, newline: "\n", preview });

function readingsOf(text: string): Reading[] {
  const top = text.slice(0, HEADER_SEARCH.characters);
  return DELIMITERS.map((delimiter) => {
    const rawRows = parse(top, delimiter, HEADER_SEARCH.rows).data;
    return { delimiter, rawRows, rows: rawRows.map((cells) => cells.map(tidy)) };
  });
}

export function refuseSpreadsheet(name: string): void {
  if (!/\.(xls[xmb]?|ods|numbers)$/i.test(name)) return;
  throw new FileRefused(`${quote(name)} is a spreadsheet, not a CSV file.`, 'Save it as "CSV UTF-8", and use that.');
}

export const refuseRow = (name: string, row: number, cause: string, fix: string): FileRefused =>
  new FileRefused(`Row ${row} of ${quote(name)} ${cause}.`, fix);

/** The rows under a CSV file's header, with white space tidied and without empty rows or repeats of the header. */
export async function readTable(file: NamedFile, kind: TableKind): Promise<Table> {
  const { name } = file;
  refuseSpreadsheet(name);
  const text = readText(file, kind.maxBytes).replace(/\r\n?/g, "\n");
  const found = kind.findHeader(readingsOf(text), name);
  if (!found) throw new FileRefused(`${quote(name)} has no row of column names that Everypath knows.`, kind.fix);

  // Neither the header, a title above it nor the last line break counts as a row.
  const lastRow = found.index + 1 + MAX_ROWS;
  const { data, errors } = parse(text.trimEnd(), found.delimiter, lastRow + 1);
  if (data.length > lastRow) {
    throw new FileRefused(`${quote(name)} has over ${count(MAX_ROWS, "row")}.`, "Split it into smaller files.");
  }
  const [error] = errors;
  if (error) {
    const fix = 'Close the quotation mark. Inside a quoted cell, write each one twice: "".';
    throw refuseRow(name, (error.row ?? 0) + 1, "has a quotation mark that is open or out of place", fix);
  }

  const header = (data[found.index] ?? []).map(tidy);
  const rows: Row[] = [];
  await forEachInTurns(data.entries(), ([index, raw]) => {
    const cells = raw.map(tidy);
    const isHeader = header.every((title, column) => title === (cells[column] ?? ""));
    if (index <= found.index || isHeader || NO_CONTENT.test(cells.join(""))) return;
    if (cells.slice(header.length).some(Boolean)) {
      const fix = `Put quotation marks around any cell that has ${JSON.stringify(found.delimiter)} in it.`;
      throw refuseRow(name, index + 1, `has more cells than the header's ${header.length}`, fix);
    }
    // In place, since a second copy of the largest table would not fit in a reader's memory.
    for (const [column, cell] of raw.entries()) raw[column] = kind.keepsSpacing ? cell.trim() : (cells[column] ?? "");
    rows.push({ number: index + 1, cells: raw });
  });
  if (rows.length === 0) throw new FileRefused(`${quote(name)} has no rows under its header.`, "Add at least one row.");
  return { header, rows };
}
