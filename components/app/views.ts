/** The views of the side panel and the tab. Each is at `#/` and its key. */
import type { Component } from 'svelte';
import EventsView from '../event/EventsView.svelte';
import LibraryView from '../library/LibraryView.svelte';
import PlayersView from '../player/PlayersView.svelte';
import PracticeView from '../practice/PracticeView.svelte';
import ReferenceView from '../reference/ReferenceView.svelte';
import ReviewView from '../review/ReviewView.svelte';
import SettingsView from '../settings/SettingsView.svelte';
import SheetView from '../sheet/SheetView.svelte';
import ToolsView from '../tools/ToolsView.svelte';
import type { IconName } from '../ui/icons';
import type { Workspace } from '../session/workspace.svelte';

interface View {
  label: string;
  icon: IconName;
  /** Views of one group stand together in the navigation. */
  startsGroup?: boolean;
  /** It shows the open game, and not the library's many. */
  isOfGame?: boolean;
  /** What a drop does there, if not the usual. */
  dropLabel?: string;
  component: Component<{ workspace: Workspace }>;
}

/** The open game, then all that are kept, then reference. */
export const VIEWS: Record<string, View> = {
  review: { label: 'Review', icon: 'review', component: ReviewView, isOfGame: true },
  sheet: { label: 'Scoresheet', icon: 'edit', component: SheetView, isOfGame: true },
  library: {
    label: 'Library',
    icon: 'library',
    component: LibraryView,
    startsGroup: true,
    dropLabel: 'Drop to add to the library',
  },
  events: {
    label: 'Events',
    icon: 'event',
    component: EventsView,
    dropLabel: "Drop an event's transcripts, its results, or both",
  },
  players: { label: 'Players', icon: 'player', component: PlayersView },
  practice: { label: 'Practice', icon: 'practice', component: PracticeView },
  words: { label: 'Words', icon: 'tile', component: ToolsView, startsGroup: true },
  rules: { label: 'Rules', icon: 'book', component: ReferenceView },
  settings: {
    label: 'Settings',
    icon: 'settings',
    component: SettingsView as unknown as Component,
    dropLabel: 'Drop a word list or a rules file',
  },
};

export const viewAt = (hash: string): string =>
  Object.keys(VIEWS).find((key) => `${hash}/`.startsWith(`#/${key}/`)) ?? 'review';
