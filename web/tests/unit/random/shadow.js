/** What the marks should be, kept as whole snapshots and with none of the page's code. */
export class Shadow {
  #undoable = [];
  #redoable = [];

  constructor(solution, cellCount) {
    this.solution = solution;
    this.now = { marks: Array(cellCount).fill("empty"), beforeTrial: null, lit: [], groups: [] };
  }

  get solved() {
    return this.now.marks.every(
      (mark, cell) => (mark === "piece") === this.solution.includes(cell),
    );
  }

  get wrong() {
    const { marks } = this.now;
    const isWrong = (cell) => marks[cell] === (this.solution.includes(cell) ? "note" : "piece");
    return [...marks.keys()].filter(isWrong);
  }

  /** One undoable step, unless it changes nothing. */
  step(changes) {
    const differs = (name) => String(changes[name]) !== String(this.now[name]);
    if (!Object.keys(changes).some(differs)) return;
    this.#undoable.push(this.now);
    this.#redoable = [];
    this.now = { ...this.now, ...changes };
  }

  mark(cells, mark) {
    this.step({ marks: this.now.marks.map((old, cell) => (cells.includes(cell) ? mark : old)) });
  }

  undo() {
    if (this.#undoable.length === 0) return;
    this.#redoable.push(this.now);
    this.now = this.#undoable.pop();
  }

  redo() {
    if (this.#redoable.length === 0) return;
    this.#undoable.push(this.now);
    this.now = this.#redoable.pop();
  }
}
