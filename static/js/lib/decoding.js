// From a file's bytes to text, as webviz/reading/decoding.py does.

const REPLACEMENT = 0xfffd;

/** @param {Uint8Array} bytes */
export function decode(bytes) {
  /** @param {...number} mark */
  const startsWith = (...mark) => mark.every((byte, at) => bytes[at] === byte);
  /** @param {number} parity */
  const mostlyZero = (parity) => 4 * bytes.filter((byte, at) => at % 2 === parity && !byte).length > bytes.length;
  // UTF-32's little-endian mark starts like UTF-16's, so it goes first.
  if (startsWith(0xff, 0xfe, 0, 0)) return fromUtf32(bytes, true);
  if (startsWith(0, 0, 0xfe, 0xff)) return fromUtf32(bytes, false);
  if (startsWith(0xff, 0xfe) || mostlyZero(1)) return new TextDecoder("utf-16le").decode(bytes);
  if (startsWith(0xfe, 0xff) || mostlyZero(0)) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes.subarray(startsWith(0xef, 0xbb, 0xbf) ? 3 : 0));
  }
}

/** Browsers have no decoder for it. @param {Uint8Array} bytes With their mark. @param {boolean} isLittleEndian */
function fromUtf32(bytes, isLittleEndian) {
  const view = new DataView(bytes.buffer, bytes.byteOffset + 4);
  const points = Array.from({ length: bytes.length / 4 - 1 }, (_, at) => view.getUint32(4 * at, isLittleEndian));
  return points.map((point) => String.fromCodePoint(point <= 0x10ffff ? point : REPLACEMENT)).join("");
}
