/** A list of listeners to one kind of news. */
export class Signal<News = void> {
  private readonly listeners = new Set<(news: News) => void>();

  /** Listens for ever, or until `until` is aborted. */
  listen(listener: (news: News) => void, until?: AbortSignal): void {
    this.listeners.add(listener);
    until?.addEventListener('abort', () => this.listeners.delete(listener));
  }

  /** Only those who were listening beforehand hear it. */
  send(news: News): void {
    for (const listener of [...this.listeners]) listener(news);
  }
}
