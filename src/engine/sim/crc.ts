const POLYNOMIAL = 0xedb88320;

const TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let rest = byte;
  for (let bit = 0; bit < 8; bit++) rest = rest & 1 ? POLYNOMIAL ^ (rest >>> 1) : rest >>> 1;
  return rest;
});

/** The CRC-32 of some bytes and one more, as a signed number. That of none is 0. fflate has no running one. */
export const crcWith = (crc: number, byte: number): number =>
  ~((TABLE[(~crc ^ byte) & 0xff] ?? 0) ^ (~crc >>> 8));
