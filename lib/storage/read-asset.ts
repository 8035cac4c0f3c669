/** Reads the files that ship in a folder of public/, from any page or worker. */
export const assetsIn =
  (folder: string) =>
  async (fileName: string): Promise<Uint8Array> => {
    const response = await fetch(`/${folder}/${fileName}`);
    return new Uint8Array(await response.arrayBuffer());
  };
