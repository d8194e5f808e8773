// What a reader has entered, kept in the browser under a version.

export class Store {
  /** Books on one host share its storage, so `place` says whose entry this is. */
  constructor(place, name, version) {
    this.key = `conceptlib:${place}:${name}`;
    this.version = version;
  }

  /** The name and entry of all that a place has of one version. */
  static everything(place, version) {
    const prefix = new Store(place, "", version).key;
    try {
      const names = Object.keys(localStorage).flatMap((key) =>
        key.startsWith(prefix) ? key.slice(prefix.length) : [],
      );
      const entry = (name) => /** @type {[string, any]} */ ([name, new Store(place, name, version).entry()]);
      return names
        .sort()
        .map(entry)
        .filter(([, found]) => found);
    } catch {
      return [];
    }
  }

  /** The `value` and, if it is known, when it `changed`. This is undefined if there is none of this version. */
  entry() {
    try {
      const stored = JSON.parse(localStorage.getItem(this.key));
      return stored?.version === this.version ? stored : undefined;
    } catch {
      return undefined;
    }
  }

  read() {
    return this.entry()?.value;
  }

  /**
   * The result is false if the storage is full or forbidden. What is there already is not written again: that would
   * undo a change by another tab, of which this one has yet to hear.
   */
  write(value, changed = new Date().toISOString()) {
    try {
      if (JSON.stringify(value) === JSON.stringify(this.read())) return true;
      localStorage.setItem(this.key, JSON.stringify({ version: this.version, value, changed }));
      return true;
    } catch {
      return false;
    }
  }

  remove() {
    if (this.entry()) localStorage.removeItem(this.key);
  }

  /** Tell the rest of this page of a change, as the browser tells other tabs. */
  announce() {
    window.dispatchEvent(new StorageEvent("storage", { key: this.key }));
  }

  /** Two tabs of one page would otherwise overwrite each other's entries. */
  followOtherTabs(reload) {
    window.addEventListener("storage", ({ key }) => key === this.key && reload());
  }
}
