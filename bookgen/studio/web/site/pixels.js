// Pictures for `site/pillow.py`. Whatever its mode, a picture has four bytes to a pixel.

export { jpeg } from "./jpeg.js";

/** @typedef {{width: number, height: number, data: Uint8ClampedArray, clear?: boolean}} Pixels */
/** Python's bytes, which are lent for the length of a call. @typedef {{toJs: () => Uint8Array<ArrayBuffer>}} Lent */

const MOST_HELD_BYTES = 400e6;
/** By their digests; null for one that is damaged. @type {Map<string, Pixels | null>} */
const held = new Map();
/** @type {{digest: string, file: Blob} | null} */
let wanted = null;

/** Nothing, until `decodeWanted` has been awaited. @param {string} digest @param {Lent} file */
export function decoded(digest, file) {
  if (held.get(digest) === null) throw new Error("damaged");
  if (!held.has(digest)) wanted = { digest, file: new Blob([file.toJs()]) };
  return held.get(digest);
}

export async function decodeWanted() {
  if (!wanted) throw new Error("no picture is wanted");
  const { digest, file } = wanted;
  wanted = null;
  try {
    const bitmap = await createImageBitmap(file);
    const { width, height } = bitmap;
    const canvas = /** @type {OffscreenCanvasRenderingContext2D} */ (
      new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true })
    );
    canvas.drawImage(bitmap, 0, 0);
    bitmap.close();
    const { data } = canvas.getImageData(0, 0, width, height);
    let clear = false;
    for (let at = 3; at < data.length && !clear; at += 4) clear = data[at] < 255;
    held.set(digest, { width, height, data, clear });
  } catch {
    held.set(digest, null);
  }
}

/** Between calls of Python, since one call may need all of a book's pictures. */
export function makeRoom() {
  if ([...held.values()].reduce((sum, each) => sum + (each?.data.length ?? 0), 0) > MOST_HELD_BYTES) held.clear();
}

/** @param {number} width @param {number} height @returns {Pixels} */
export function blank(width, height, shade = 0) {
  const data = new Uint8ClampedArray(4 * width * height).fill(shade);
  for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { width, height, data };
}

/** @param {Lent} bytes @param {number} width @param {number} height @returns {Pixels} */
export function taken(bytes, width, height) {
  return { width, height, data: new Uint8ClampedArray(bytes.toJs()) };
}

/** @param {Pixels} image @param {(pixel: number, channel: number) => number} value */
function drawn({ width, height }, value) {
  const made = blank(width, height);
  for (let at = 0; at < made.data.length; at += 4) {
    for (let channel = 0; channel < 3; channel++) made.data[at + channel] = value(at, channel);
  }
  return made;
}

/** @param {Pixels} image */
export function grey(image) {
  const { data } = image;
  return drawn(image, (at) => 0.299 * data[at] + 0.587 * data[at + 1] + 0.114 * data[at + 2]);
}

/** @param {Pixels} image @param {number} index */
export function channel(image, index) {
  return drawn(image, (at) => image.data[at + index]);
}

/** @param {Pixels} image @param {Lent} table */
export function mapped(image, table) {
  const values = table.toJs();
  return drawn(image, (at, channel) => values[image.data[at + channel]]);
}

/** @param {Pixels} one @param {Pixels} other */
export function difference(one, other) {
  return drawn(one, (at, channel) => Math.abs(one.data[at + channel] - other.data[at + channel]));
}

/** @param {Pixels} image @param {Pixels} [mask] */
export function histogram({ data }, mask) {
  const counts = new Uint32Array(4 * 256);
  for (let at = 0; at < data.length; at++) if (!mask || mask.data[at & ~3]) counts[256 * (at & 3) + data[at]]++;
  return counts;
}

/** The left, top, right and bottom of all that is not black; nothing if all is. @param {Pixels} image */
export function bounds({ width, height, data }) {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      if (!(data[at] | data[at + 1] | data[at + 2])) continue;
      left = Math.min(left, x);
      right = Math.max(right, x + 1);
      top = Math.min(top, y);
      bottom = y + 1;
    }
  }
  return right ? [left, top, right, bottom] : [];
}

/** @param {Pixels} ground @param {Pixels} image @param {number} left @param {number} top */
export function paste(ground, { width, height, data }, left, top) {
  for (let y = 0, from = 0; y < height; y++) {
    for (let x = 0, to = 4 * ((top + y) * ground.width + left); x < width; x++, from += 4, to += 4) {
      const cover = data[from + 3] / 255;
      for (let c = 0; c < 3; c++) ground.data[to + c] += cover * (data[from + c] - ground.data[to + c]);
    }
  }
}

/** For each new pixel of a line, the first old one that it draws on, and their weights by Lanczos.
 * @param {number} count @param {number} start @param {number} end @param {number} length */
function weights(count, start, end, length) {
  const step = (end - start) / count;
  const spread = Math.max(1, step);
  const sinc = (/** @type {number} */ x) => (x ? Math.sin(Math.PI * x) / (Math.PI * x) : 1);
  return Array.from({ length: count }, (_, index) => {
    const centre = start + (index + 0.5) * step;
    const first = Math.max(0, Math.round(centre - 3 * spread));
    const raw = Float64Array.from({ length: Math.min(length, Math.round(centre + 3 * spread)) - first }, (_, k) => {
      const x = (first + k + 0.5 - centre) / spread;
      return sinc(x) * sinc(x / 3);
    });
    const sum = raw.reduce((a, b) => a + b);
    return { first, shares: raw.map((each) => each / sum) };
  });
}

/** Resizes the rows, and makes them the columns. A clear pixel's colour counts for nothing.
 * @param {Pixels} image @param {number} count @param {number} start @param {number} end @returns {Pixels} */
function turned({ width, height, data }, count, start, end) {
  const made = new Uint8ClampedArray(4 * count * height);
  const line = weights(count, start, end, width);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < count; x++) {
      const { first, shares } = line[x];
      let red = 0;
      let green = 0;
      let blue = 0;
      let cover = 0;
      for (let k = 0, at = 4 * (y * width + first); k < shares.length; k++, at += 4) {
        const share = shares[k] * data[at + 3];
        red += share * data[at];
        green += share * data[at + 1];
        blue += share * data[at + 2];
        cover += share;
      }
      const to = 4 * (x * height + y);
      made[to] = red / cover;
      made[to + 1] = green / cover;
      made[to + 2] = blue / cover;
      made[to + 3] = cover;
    }
  }
  return { width: height, height: count, data: made };
}

/** @param {Pixels} image @param {number} width @param {number} height @param {number[]} part */
export function resized(image, width, height, ...part) {
  const [left, top, right, bottom] = part;
  return turned(turned(image, width, left, right), height, top, bottom);
}

/** Into inks, between the points of a cube of them whose blue runs fastest. @param {Pixels} image @param {Lent} table */
export function separated({ width, height, data }, table) {
  const inks = table.toJs();
  const side = Math.round(Math.cbrt(inks.length / 4));
  const below = Uint8Array.from({ length: 256 }, (_, value) => Math.min(side - 2, (value * (side - 1)) / 255));
  const past = Float64Array.from(below, (point, value) => (value * (side - 1)) / 255 - point);
  const made = new Uint8ClampedArray(data.length);
  /** @type {(low: number, high: number, share: number) => number} */
  const mix = (low, high, share) => low + (high - low) * share;
  /** @type {(at: number, green: number, blue: number) => number} */
  const face = (at, green, blue) =>
    mix(mix(inks[at], inks[at + 4], blue), mix(inks[at + 4 * side], inks[at + 4 * side + 4], blue), green);
  for (let at = 0; at < data.length; at += 4) {
    const corner = 4 * ((below[data[at]] * side + below[data[at + 1]]) * side + below[data[at + 2]]);
    const green = past[data[at + 1]];
    const blue = past[data[at + 2]];
    for (let ink = 0; ink < 4; ink++) {
      const far = face(corner + ink + 4 * side * side, green, blue);
      made[at + ink] = mix(face(corner + ink, green, blue), far, past[data[at]]);
    }
  }
  return { width, height, data: made };
}
