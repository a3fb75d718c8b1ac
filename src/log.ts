/** Where the stages speak. Messages may hold users' text: each entry point's log makes it inert. */
export interface Log {
  info(message: string): void;
  warn(message: string): void;
  /** Called after each verdict; `done === total` ends the display. */
  progress(done: number, total: number): void;
}
