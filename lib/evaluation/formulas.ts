// An apostrophe keeps a spreadsheet from running a cell. One that has it already gets another, so that none is lost.

/** A plain negative number is no formula. */
const AT_START = /(?!-\d+(?:\.\d+)?$)'*(?:\s*[=+\-@＝＋－＠]|[\t\r])/.source;
/**
 * An Excel that parts cells at semicolons overlooks our quotation marks, and starts a cell after each semicolon and
 * line break. There a dash is mostly a bullet, so it is marked only if it could call something.
 */
const INSIDE = /'*(?:=|[+\-@][^;\n]*?(?:\w\(|\|))/.source;

const before = (mark: string): RegExp => new RegExp(`^${mark}(?=${AT_START})|(?<=[;\\n])${mark}(?=${INSIDE})`, "g");
const [UNMARKED, MARKED] = [before(""), before("'")];

export const markFormulas = (cell: string): string => cell.replace(UNMARKED, "'");

export const unmarkFormulas = (cell: string): string => cell.replace(MARKED, "");
