/** 32-bit FNV-1a over the text's UTF-16 units. It tells things apart, and is no defence against forgery. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}
