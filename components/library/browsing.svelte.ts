/** Where the user is in the library. It outlasts the view, so a look at a game loses nothing. */
import type { ShelvedGame } from '../../lib/storage/records';
import { NO_FILTER, type Sort } from './game-rows';

class Browsing {
  filter = $state({ ...NO_FILTER });
  sort = $state<Sort>('added');
  showsFilters = $state(false);
  /** The row that has the list's one tab stop. */
  activeRow = $state(0);
  scrollTop = $state(0);
  /** Each deletion that can be undone, the latest last. */
  deletions = $state.raw<ShelvedGame[][]>([]);

  toTop(): void {
    this.activeRow = this.scrollTop = 0;
  }

  clearFilter(): void {
    this.filter = { ...NO_FILTER };
    this.toTop();
  }
}

export const browsing = new Browsing();
