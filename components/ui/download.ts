/** Long enough for a browser that asks where to save. */
const KEEP_MS = 60_000;

/** Saves a file through a link, which needs no permission. */
export function download(fileName: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
}

/** Opens a page of HTML in a tab, with the print dialog. If the browser refuses a tab, it is saved. */
export function printPage(fileName: string, html: string): void {
  const tab = window.open(URL.createObjectURL(new Blob([html], { type: 'text/html' })));
  if (tab) tab.addEventListener('load', () => tab.print());
  else download(fileName, html);
}
