import { download } from './download';

/** Opens a page of HTML in a tab, with the print dialog. If the browser refuses a tab, it is saved. */
export function printPage(fileName: string, html: string): void {
  const tab = window.open(URL.createObjectURL(new Blob([html], { type: 'text/html' })));
  if (tab) tab.addEventListener('load', () => tab.print());
  else download(fileName, html);
}
