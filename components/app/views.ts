/** The views of the side panel and the tab. Each is at `#/` and its key. */
import type { Component } from 'svelte';
import ReviewView from '../review/ReviewView.svelte';
import SheetView from '../sheet/SheetView.svelte';
import type { IconName } from '../ui/icons';
import type { Workspace } from './workspace.svelte';

interface View {
  label: string;
  icon: IconName;
  component: Component<{ workspace: Workspace }>;
}

export const VIEWS: Record<string, View> = {
  review: { label: 'Review', icon: 'review', component: ReviewView },
  sheet: { label: 'Scoresheet', icon: 'edit', component: SheetView },
};

export const viewAt = (hash: string): string =>
  Object.keys(VIEWS).find((key) => hash === `#/${key}`) ?? 'review';
