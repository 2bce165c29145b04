import { closeSync, openSync, readSync } from "node:fs";

interface Entry {
  dtype: string;
  shape: number[];
  data_offsets: [number, number];
}

export interface Weights {
  shape: number[];
  values: Float32Array;
}

/** Gives one tensor, by the end of its name, since each architecture puts a prefix of its own before it. */
export type ReadWeights = (name: string) => Weights;

function fromHalf(bits: number): number {
  const exponent = (bits >> 10) & 31;
  const fraction = (bits & 1023) / 1024;
  return (bits & 0x8000 ? -1 : 1) * (exponent === 0 ? fraction * 2 ** -14 : (1 + fraction) * 2 ** (exponent - 15));
}

const DECODERS: Record<string, (bytes: ArrayBuffer) => Float32Array> = {
  F32: (bytes) => new Float32Array(bytes),
  F16: (bytes) => Float32Array.from(new Uint16Array(bytes), fromHalf),
  BF16: (bytes) => new Float32Array(Uint32Array.from(new Uint16Array(bytes), (bits) => bits << 16).buffer),
};

/** Reads the tensors of a .safetensors file one at a time, so that the whole file is never in memory. */
export function withWeights<T>(file: string, use: (read: ReadWeights) => T): T {
  const handle = openSync(file, "r");
  const bytesAt = (start: number, length: number): ArrayBuffer => {
    const bytes = new Uint8Array(length);
    if (readSync(handle, bytes, 0, length, start) < length) throw new Error("Its weights are cut short.");
    return bytes.buffer;
  };
  try {
    const headerBytes = Number(new DataView(bytesAt(0, 8)).getBigUint64(0, true));
    const header: Record<string, Entry> = JSON.parse(new TextDecoder().decode(bytesAt(8, headerBytes)));
    return use((name) => {
      const entry = Object.entries(header).find(([key]) => key === name || key.endsWith(`.${name}`))?.[1];
      if (!entry) throw new Error(`Its weights lack ${name}.`);
      const decode = DECODERS[entry.dtype];
      if (!decode) throw new Error(`Its weights are of the type ${entry.dtype}, which is not read.`);
      const [start, end] = entry.data_offsets;
      return { shape: entry.shape, values: decode(bytesAt(8 + headerBytes + start, end - start)) };
    });
  } finally {
    closeSync(handle);
  }
}
