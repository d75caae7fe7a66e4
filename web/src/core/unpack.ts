// The page carries its larger parts gzipped and in base64.

export async function unpack(base64: string): Promise<ArrayBuffer> {
  const letters = atob(base64);
  const packed = new Uint8Array(letters.length);
  for (let index = 0; index < letters.length; index += 1) packed[index] = letters.charCodeAt(index);
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}
