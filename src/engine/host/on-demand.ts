const RETRY_MS = 1500;

/** Something that is fetched when it is first wanted, and again after a failure for as long as it is wanted. */
export class OnDemand<Value> {
  value: Value | undefined;
  hasFailed = false;
  private isBusy = false;

  constructor(private readonly fetch: () => Promise<Value>) {}

  /** The value, if it has arrived. */
  want(): Value | undefined {
    if (this.value === undefined && !this.isBusy) void this.load();
    return this.value;
  }

  /** Never rejects. */
  async load(): Promise<void> {
    this.isBusy = true;
    try {
      this.value ??= await this.fetch();
      this.hasFailed = false;
    } catch {
      this.hasFailed = true;
      setTimeout(() => (this.isBusy = false), RETRY_MS);
    }
  }
}
