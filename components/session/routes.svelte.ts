/** A page's address: `#/VIEW`, `#/VIEW/ID`, or for a game `#/VIEW/ID/STEP/BRANCH`. */
import { decoded } from '../../lib/sites/recognise';

/** What follows each view's name in its address. */
const ROUTES = {
  review: 'game',
  sheet: 'game',
  library: undefined,
  events: 'event',
  players: 'player',
  practice: 'player',
  words: undefined,
  rules: 'topic',
  settings: undefined,
} as const;

export type ViewName = keyof typeof ROUTES;

export interface Route {
  view: ViewName;
  /** A view of a game without one shows whichever is open. */
  id?: string;
  step?: number;
  /** Into the variations at that step, as in `1.0.0`. */
  branch?: readonly number[];
}

export const isOfGame = (view: ViewName): boolean => ROUTES[view] === 'game';

export function hashOf({ view, id, step, branch }: Route): string {
  const place = step === undefined ? [] : [step, branch?.join('.') || []];
  return ['#', view, ...(id ? [encodeURIComponent(id), ...place.flat()] : [])].join('/');
}

export function routeAt(hash: string): Route {
  const [, name = '', ...rest] = hash.split('/');
  if (!Object.hasOwn(ROUTES, name)) return { view: 'review' };
  const view = name as ViewName;
  if (!isOfGame(view)) return { view, id: (ROUTES[view] && decoded(rest.join('/'))) || undefined };
  const [id = '', step = '', branch = ''] = rest;
  return {
    view,
    id: decoded(id) || undefined,
    step: /^\d+$/.test(step) ? +step : undefined,
    branch: /^\d+(\.\d+)*$/.test(branch) ? branch.split('.').map(Number) : undefined,
  };
}

class Router {
  route = $state.raw(routeAt(location.hash));
  /** Where the user was before this view. */
  from = $state.raw<Route>();

  /** It opened with no address, as a side panel does. */
  readonly beganBare = location.hash === '';

  constructor() {
    addEventListener('hashchange', () => this.#arrive(routeAt(location.hash)));
  }

  go(route: Route): void {
    location.hash = hashOf(route);
    this.#arrive(route);
  }

  /** Adds nothing to the history, so one Back leaves the view. */
  replace(route: Route): void {
    // A link that has just been followed comes first, though its event has yet to arrive.
    if (hashOf(routeAt(location.hash)) !== hashOf(this.route)) return;
    history.replaceState(null, '', hashOf(route));
    this.#arrive(route);
  }

  #arrive(route: Route): void {
    if (hashOf(route) === hashOf(this.route)) return;
    if (route.view !== this.route.view) this.from = this.route;
    this.route = route;
  }
}

export const router = new Router();

/** Goes to the review of a kept game, at a turn's index if one is given. */
export const reviewGame = (id: string, turn?: number): void =>
  router.go({ view: 'review', id, step: turn === undefined ? undefined : turn + 1 });
