// A baseline JPEG (ITU-T T.81) with one set of tables. A canvas writes none in grey or in CMYK, as print needs.

/** @template T @param {number} length @param {(index: number) => T} item */
const list = (length, item) => Array.from({ length }, (_, index) => item(index));

/** The places of a block, in the order in which they are written. */
const ZIGZAG = list(64, (place) => place).sort((a, b) => {
  const [first, second] = [a, b].map((place) => (place >> 3) + (place & 7));
  return first - second || (first % 2 ? a - b : b - a);
});
const WAVES = Float64Array.from(
  list(64, (at) => Math.cos(((2 * (at & 7) + 1) * (at >> 3) * Math.PI) / 16) / (at < 8 ? Math.sqrt(8) : 2)),
);
/** The standard's tables K.3 and K.5: how many codes have each length, and their symbols. */
const DC = { counts: [0, 1, 5, 1, 1, 1, 1, 1, 1, 0, 0, 0, 0, 0, 0, 0], symbols: list(12, (size) => size) };
const COMMON = [
  1, 2, 3, 0, 4, 17, 5, 18, 33, 49, 65, 6, 19, 81, 97, 7, 34, 113, 20, 50, 129, 145, 161, 8, 35, 66, 177, 193, 21, 82,
  209, 240, 36, 51, 98, 114, 130,
];
const AC = {
  counts: [0, 2, 1, 3, 3, 2, 4, 3, 5, 5, 4, 4, 0, 0, 1, 125],
  symbols: [...new Set([...COMMON, ...list(160, (at) => 16 * Math.floor(at / 10) + (at % 10) + 1)])],
};
/** Y, Cb and Cr from red, green and blue, about zero. */
const MIXES = [
  [0.299, 0.587, 0.114, 0, -128],
  [-0.168736, -0.331264, 0.5, 0, 0],
  [0.5, -0.418688, -0.081312, 0, 0],
];
/** Adobe's files, and so all others, hold inks upside down. */
const INKS = list(4, (ink) => [...list(4, (channel) => -Number(channel === ink)), 127]);

/** Each symbol's bits, and their number. @param {{counts: number[], symbols: number[]}} table */
function codes({ counts, symbols }) {
  /** @type {[number, number][]} */
  const found = [];
  for (let length = 1, code = 0, next = 0; length <= 16; length++, code *= 2) {
    for (let count = 0; count < counts[length - 1]; count++) found[symbols[next++]] = [code++, length];
  }
  return found;
}

class Bits {
  bytes = new Uint8Array(1 << 16);
  length = 0;
  spare = 0;
  spareBits = 0;

  /** @param {number} bits @param {number} count */
  put(bits, count) {
    this.spare = (this.spare << count) | (bits & ((1 << count) - 1));
    for (this.spareBits += count; this.spareBits >= 8; this.spareBits -= 8) {
      if (this.length + 2 > this.bytes.length) {
        const full = this.bytes;
        this.bytes = new Uint8Array(2 * full.length);
        this.bytes.set(full);
      }
      const byte = (this.spare >> (this.spareBits - 8)) & 255;
      this.bytes[this.length] = byte;
      this.length += byte === 255 ? 2 : 1;
    }
  }

  /** @param {[number, number][]} table @param {number} zeros before it @param {number} value */
  putValue(table, zeros, value) {
    const size = 32 - Math.clz32(Math.abs(value));
    const code = table[16 * zeros + size];
    this.put(code[0], code[1]);
    this.put(value < 0 ? value - 1 : value, size);
  }
}

/** The cosine transform of each row, as a column. @param {Float64Array} from @param {Float64Array} to */
function transform(from, to) {
  for (let at = 0; at < 64; at++) {
    let sum = 0;
    for (let k = 0; k < 8; k++) sum += WAVES[(at & 56) + k] * from[8 * (at & 7) + k];
    to[at] = sum;
  }
}

/** @param {import("./pixels.js").Pixels} image @param {number} plates 1 for grey, 3 for RGB, 4 for CMYK
 * @param {number} quality from 50 to 100 */
export function jpeg({ width, height, data }, plates, quality) {
  const steps = ZIGZAG.map((at) => Math.max(1, Math.round(((12 + 6 * ((at >> 3) + (at & 7))) * (100 - quality)) / 50)));
  const [dc, ac, bits, last] = [codes(DC), codes(AC), new Bits(), list(plates, () => 0)];
  const [block, half] = [new Float64Array(64), new Float64Array(64)];
  for (let top = 0; top < height; top += 8) {
    for (let left = 0; left < width; left += 8) {
      for (let plate = 0; plate < plates; plate++) {
        const [a, b, c, d, shift] = (plates === 4 ? INKS : MIXES)[plate];
        for (let k = 0; k < 64; k++) {
          const at = 4 * (Math.min(top + (k >> 3), height - 1) * width + Math.min(left + (k & 7), width - 1));
          block[k] = a * data[at] + b * data[at + 1] + c * data[at + 2] + d * data[at + 3] + shift;
        }
        transform(block, half);
        transform(half, block);
        const mean = Math.round(block[0] / steps[0]);
        bits.putValue(dc, 0, mean - last[plate]);
        last[plate] = mean;
        let zeros = 0;
        for (let k = 1; k < 64; k++, zeros++) {
          const value = Math.round(block[ZIGZAG[k]] / steps[k]);
          if (!value) continue;
          for (; zeros > 15; zeros -= 16) bits.putValue(ac, 15, 0);
          bits.putValue(ac, zeros, value);
          zeros = -1;
        }
        if (zeros) bits.putValue(ac, 0, 0);
      }
    }
  }
  bits.put(127, 7);
  const word = (/** @type {number} */ value) => [value >> 8, value & 255];
  /** @param {number} marker @param {(number | number[])[]} parts */
  const segment = (marker, ...parts) => [255, marker, ...word(parts.flat().length + 2), ...parts.flat()];
  const head = [
    [255, 0xd8],
    segment(0xee, [...new TextEncoder().encode("Adobe")], word(100), word(0), word(0), Number(plates === 3)),
    segment(0xdb, 0, steps),
    segment(0xc0, 8, word(height), word(width), plates, ...list(plates, (plate) => [plate + 1, 0x11, 0])),
    segment(0xc4, 0, DC.counts, DC.symbols, 0x10, AC.counts, AC.symbols),
    segment(0xda, plates, ...list(plates, (plate) => [plate + 1, 0]), 0, 63, 0),
  ].flat();
  const file = new Uint8Array(head.length + bits.length + 2);
  file.set(head);
  file.set(bits.bytes.subarray(0, bits.length), head.length);
  file.set([255, 0xd9], file.length - 2);
  return file;
}
