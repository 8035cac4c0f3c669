/** The shipped leave values, for workers: unpacking them would stall a page. */
import { loadLeaves, type LeaveValues } from '../engine/leave-values';
import { assetsIn } from './read-asset';

let loaded: Promise<LeaveValues> | undefined;

export function loadLeaveValues(): Promise<LeaveValues> {
  if (!loaded) {
    loaded = loadLeaves(assetsIn('engine'));
    loaded.catch(() => (loaded = undefined));
  }
  return loaded;
}
