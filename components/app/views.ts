/** The views of the side panel and the tab. */
import type { Component } from 'svelte';
import EventsView from '../event/EventsView.svelte';
import LibraryView from '../library/LibraryView.svelte';
import PlayersView from '../player/PlayersView.svelte';
import PracticeView from '../practice/PracticeView.svelte';
import ReferenceView from '../reference/ReferenceView.svelte';
import ReviewView from '../review/ReviewView.svelte';
import type { ViewName } from '../session/routes.svelte';
import SettingsView from '../settings/SettingsView.svelte';
import SheetView from '../sheet/SheetView.svelte';
import ToolsView from '../tools/ToolsView.svelte';
import type { IconName } from '../ui/icons';

interface View {
  label: string;
  icon: IconName;
  /** Views of one group stand together in the navigation. */
  startsGroup?: boolean;
  /** What a drop does there, if not the usual. */
  dropLabel?: string;
  component: Component;
}

/** The open game, then all that are kept, then reference. */
export const VIEWS: Record<ViewName, View> = {
  review: { label: 'Review', icon: 'review', component: ReviewView },
  sheet: { label: 'Scoresheet', icon: 'edit', component: SheetView },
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
    component: SettingsView,
    dropLabel: 'Drop a word list or a rules file',
  },
};
