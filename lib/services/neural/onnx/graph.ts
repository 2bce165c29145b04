import { BinaryWriter, WireType } from "@bufbuild/protobuf/wire";

/** ONNX's numbers for the types of a tensor's elements. */
export const ELEMENT = { float: 1, int8: 3, int64: 7 } as const;

const IR_VERSION = 8;
const OPERATOR_SETS = { "": 17, "com.microsoft": 1 };

type Data = Float32Array | Int8Array | BigInt64Array;
type Attributes = Record<string, number | { float: number }>;

/** A protobuf field: its number in onnx.proto, and its value. */
type Field = [number, number | string | Uint8Array | { float: number }];

function message(fields: readonly Field[]): Uint8Array {
  const writer = new BinaryWriter();
  for (const [id, value] of fields) {
    if (typeof value === "number") writer.tag(id, WireType.Varint).int64(value);
    else if (typeof value === "string") writer.tag(id, WireType.LengthDelimited).string(value);
    else if (value instanceof Uint8Array) writer.tag(id, WireType.LengthDelimited).bytes(value);
    else writer.tag(id, WireType.Bit32).float(value.float);
  }
  return writer.finish();
}

const each = (id: number, values: readonly Field[1][]): Field[] => values.map((value) => [id, value]);

function elementOf(data: Data): number {
  if (data instanceof Float32Array) return ELEMENT.float;
  return data instanceof Int8Array ? ELEMENT.int8 : ELEMENT.int64;
}

/** A `ValueInfoProto` that leaves the tensor's shape open. */
const valueInfo = (name: string, element: number): Uint8Array =>
  message([
    [1, name],
    [2, message([[1, message([[1, element]])]])],
  ]);

function attribute([name, value]: [string, Attributes[string]]): Uint8Array {
  const [field, type] = typeof value === "number" ? [3, 2] : [2, 1];
  return message([
    [1, name],
    [field, value],
    [20, type],
  ]);
}

/** Writes an ONNX model. Each method returns the name of the value that it makes. */
export class Graph {
  private readonly fields: Field[] = [[2, "network"]];

  input(name: string): string {
    this.fields.push([11, valueInfo(name, ELEMENT.int64)]);
    return name;
  }

  constant(data: Data, shape: readonly number[] = [data.length]): string {
    const name = `constant${this.fields.length}`;
    const bytes = new Uint8Array(data.buffer, data.byteOffset, data.byteLength);
    this.fields.push([5, message([...each(1, shape), [2, elementOf(data)], [8, name], [9, bytes]])]);
    return name;
  }

  /** An operator of ONNX Runtime's own is named with its domain, as in `com.microsoft.Attention`. */
  apply(operator: string, inputs: readonly string[], attributes: Attributes = {}, name?: string): string {
    const output = name ?? `value${this.fields.length}`;
    const dot = operator.lastIndexOf(".");
    const node = message([
      ...each(1, inputs),
      [2, output],
      [4, operator.slice(dot + 1)],
      ...each(5, Object.entries(attributes).map(attribute)),
      [7, operator.slice(0, Math.max(dot, 0))],
    ]);
    this.fields.push([1, node]);
    return output;
  }

  /** The model's file, with `value` as its one output. */
  finish(outputName: string, value: string): Uint8Array {
    this.fields.push([12, valueInfo(this.apply("Identity", [value], {}, outputName), ELEMENT.float)]);
    const sets = Object.entries(OPERATOR_SETS).map(([domain, version]) =>
      message([
        [1, domain],
        [2, version],
      ]),
    );
    return message([[1, IR_VERSION], [7, message(this.fields)], ...each(8, sets)]);
  }
}
