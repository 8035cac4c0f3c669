/** The script of a shared game. Its text is copied into the page, so it may use nothing outside itself. */

/** Something that the board can show: the start, a turn, a move of a variation or one of the best. */
export interface Stop {
  /** Pairs of a square and a tile. */
  placed?: number[][];
  mark?: string;
  /** The stop whose tiles, with those under it, are on the board already. */
  on?: number;
  rack: number[];
  scores: number[];
  player?: number;
  /** Its place on the chart: for a move that was not played, where it leaves the game. */
  step: number;
  back?: number;
  next?: number;
}

/** The first `turns + 1` stops are the game as it was played. */
export interface ReplayData {
  stops: Stop[];
  turns: number;
}

export function replayGames(page: Document): void {
  const all = <Found extends Element = HTMLElement>(within: ParentNode, query: string): Found[] => [
    ...within.querySelectorAll<Found>(query),
  ];

  function replay(game: HTMLElement): (action: string) => void {
    const one = (query: string): HTMLElement => all(game, query)[0];
    const { stops, turns } = JSON.parse(one('script').textContent ?? '') as ReplayData;
    const [stage, laid, rack, chart] = ['.stage', '.laid', '.rack svg', '.chart svg'].map(one);
    const squares = all(stage, '.squares use');
    const faces = new Map(all(stage, '[data-tile]').map((it) => [Number(it.dataset.tile), it]));
    const steppers = all(stage, '[data-go]');
    let at = 0;

    // Without scripts these are plain text.
    const buttons = all(game, '[data-stop]').map((text) => {
      const button = page.createElement('button');
      button.className = text.className;
      button.value = text.dataset.stop ?? '';
      button.append(...text.childNodes);
      button.onclick = () => show(Number(button.value));
      text.replaceWith(button);
      return button;
    });

    function tile(kind: number, x: unknown, y: unknown, mark = ''): Element {
      const face = faces.get(kind)?.cloneNode(true) as Element;
      face.setAttribute('transform', `translate(${x} ${y})`);
      face.setAttribute('class', mark);
      return face;
    }

    function tilesAt(index: number | undefined, mark?: string): Element[] {
      if (index === undefined) return [];
      const { placed = [], on } = stops[index];
      const own = placed.map(([square, kind]) =>
        tile(kind, squares[square].getAttribute('x'), squares[square].getAttribute('y'), mark),
      );
      return [...tilesAt(on), ...own];
    }

    function targetOf(action: string): number | undefined {
      const { back, next, step } = stops[at];
      const played = at > turns ? Math.min(turns, step + 1) : at;
      const target = { first: 0, back, next, last: turns, played }[action];
      return target === at ? undefined : target;
    }

    function show(index: number, scrolls = true): void {
      const stop = stops[(at = index)];
      laid.replaceChildren(...tilesAt(at, stop.mark));
      const [, , width, side] = (rack.getAttribute('viewBox') ?? '').split(' ').map(Number);
      const first = (width - (stop.rack.length - 1) * side) / 2;
      rack.replaceChildren(...stop.rack.map((it, slot) => tile(it, first + slot * side, side / 2)));
      all(stage, '.scores > *').forEach((seat, player) => {
        seat.classList.toggle('mover', player === stop.player);
        all(seat, 'b')[0].textContent = String(stop.scores[player]);
      });
      one('.cursor').setAttribute('x', `${(100 * stop.step) / turns}%`);
      for (const stepper of steppers)
        stepper.setAttribute(
          'aria-disabled',
          `${targetOf(stepper.dataset.go ?? '') === undefined}`,
        );

      const button = buttons.findLast(({ value }) => Number(value) === at) as HTMLElement;
      const row = button.closest('.row, tr') as HTMLElement;
      all(game, '[aria-current]').forEach((it) => it.removeAttribute('aria-current'));
      row.setAttribute('aria-current', 'true');
      for (const item of all(game, '.turns > li'))
        item.classList.toggle('near', item.contains(row));
      const words = row.innerText.replace(/\s+/g, ' ');
      one('.board svg').setAttribute('aria-label', `The board: ${words}`);
      if (!scrolls) return;
      one('[aria-live]').textContent = words;
      reveal(row);
    }

    /** The board stays beside the turns or, on a phone, above them. In a tiny window it alone is shown. */
    function reveal(row: HTMLElement): void {
      const isPinned = getComputedStyle(stage).position === 'sticky';
      const covers = isPinned && stage.offsetLeft === one('.turns').offsetLeft;
      page.documentElement.style.scrollPaddingTop = `${covers ? stage.offsetHeight : 8}px`;
      if (!isPinned) return stage.scrollIntoView({ block: 'nearest' });
      row.closest('tr, li')?.scrollIntoView({ block: 'nearest' });
      row.scrollIntoView({ block: covers && row.matches('.row') ? 'start' : 'nearest' });
    }

    function go(action: string): void {
      const target = targetOf(action);
      if (target !== undefined) show(target);
    }

    for (const stepper of steppers) stepper.onclick = () => go(stepper.dataset.go ?? '');
    for (const summary of all(game, 'summary')) {
      const details = summary.parentElement as HTMLDetailsElement;
      details.ontoggle = () => details.open && details.scrollIntoView({ block: 'nearest' });
    }
    chart.onclick = ({ clientX }) => {
      const { left, width } = chart.getBoundingClientRect();
      show(Math.max(0, Math.min(turns, Math.round((turns * (clientX - left)) / width))));
    };
    game.classList.add('live');
    show(0, false);
    return go;
  }

  const games = all(page, 'article').map((game) => ({ game, go: replay(game) }));
  const actions: Record<string, string | undefined> = {
    ArrowLeft: 'back',
    ArrowRight: 'next',
    Home: 'first',
    End: 'last',
    Escape: 'played',
  };
  page.addEventListener('keydown', (event) => {
    const action = actions[event.key];
    const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
    if (!action || isModified || games.length === 0) return;
    event.preventDefault();
    // Of several games, the keys move the one that fills most of the window.
    const shown = ({ game }: (typeof games)[number]): number => {
      const { top, bottom } = game.getBoundingClientRect();
      return Math.min(bottom, innerHeight) - Math.max(top, 0);
    };
    games.reduce((most, each) => (shown(each) > shown(most) ? each : most)).go(action);
  });
}
