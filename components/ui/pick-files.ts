/** Opens the browser's picker of files or of a folder. */
export function pickFiles(
  options: { multiple?: boolean; webkitdirectory?: boolean },
  onfiles: (files: File[]) => void,
): void {
  const picker = Object.assign(document.createElement('input'), { type: 'file' }, options);
  picker.onchange = () => picker.files?.length && onfiles([...picker.files]);
  picker.click();
}
