/** Vectors one after another, at a byte a dimension. Only their directions are kept. */
export interface PackedVectors {
  dimensions: number;
  bytes: Uint8Array;
}

export type Vector = readonly number[] | Float32Array;

export function packVectors(vectors: readonly Vector[]): PackedVectors {
  const dimensions = vectors[0]?.length ?? 0;
  const values = new Int8Array(vectors.length * dimensions);
  for (const [row, vector] of vectors.entries()) {
    const scale = 127 / (Math.max(...vector, -Math.min(...vector)) || 1);
    for (let at = 0; at < dimensions; at++) values[row * dimensions + at] = Math.round((vector[at] ?? 0) * scale);
  }
  return { dimensions, bytes: new Uint8Array(values.buffer) };
}

function countBits(word: number): number {
  const pairs = word - ((word >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Packed vectors that can be compared with another: exactly, or far faster by their signs alone. */
export class VectorRows {
  readonly dimensions: number;
  readonly count: number;
  private readonly values: Int8Array;
  private readonly lengths: Float32Array;
  /** One bit a dimension, in `words` words a vector. */
  private readonly signs: Int32Array;
  private readonly words: number;

  constructor({ dimensions, bytes }: PackedVectors) {
    const count = bytes.length / dimensions;
    const words = Math.ceil(dimensions / 32);
    const values = new Int8Array(bytes);
    const signs = new Int32Array(count * words);
    this.lengths = Float32Array.from({ length: count }, (_, row) => {
      let squares = 0;
      for (let at = 0; at < dimensions; at++) {
        const value = values[row * dimensions + at] as number;
        squares += value * value;
        (signs[row * words + (at >> 5)] as number) |= (-value >>> 31) << (at & 31);
      }
      return Math.sqrt(squares) || 1;
    });
    this.dimensions = dimensions;
    this.count = count;
    this.values = values;
    this.signs = signs;
    this.words = words;
  }

  /** A row as a vector of length 1. */
  vectorAt(row: number): Float32Array {
    const values = this.values.subarray(row * this.dimensions, (row + 1) * this.dimensions);
    return new Float32Array(values).map((value) => value / (this.lengths[row] as number));
  }

  /** In how many dimensions a row's sign differs from that of the query's first row. */
  signsApart(row: number, query: VectorRows): number {
    const { signs, words } = this;
    const others = query.signs;
    const start = row * words;
    let apart = 0;
    for (let at = 0; at < words; at++) apart += countBits((signs[start + at] as number) ^ (others[at] as number));
    return apart;
  }

  cosine(row: number, query: VectorRows): number {
    const { values, dimensions } = this;
    const others = query.values;
    const start = row * dimensions;
    let sum = 0;
    for (let at = 0; at < dimensions; at++) sum += (values[start + at] as number) * (others[at] as number);
    return sum / ((this.lengths[row] as number) * (query.lengths[0] as number));
  }
}
