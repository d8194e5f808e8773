// What a reader has entered, kept in the browser under a version.

export class Store {
  /** Books on one host share its storage, so `place` says whose entry this is. */
  constructor(place, name, version) {
    this.key = `conceptlib:${place}:${name}`;
    this.version = version;
  }

  /** The value, or undefined if there is none of this version. */
  read() {
    try {
      const stored = JSON.parse(localStorage.getItem(this.key));
      return stored?.version === this.version ? stored.value : undefined;
    } catch {
      return undefined;
    }
  }

  /**
   * The result is false if the storage is full or forbidden. What is there already is not written again: that would
   * undo a change by another tab, of which this one has yet to hear.
   */
  write(value) {
    try {
      const text = JSON.stringify({ version: this.version, value });
      if (text !== localStorage.getItem(this.key)) localStorage.setItem(this.key, text);
      return true;
    } catch {
      return false;
    }
  }

  /** Two tabs of one page would otherwise overwrite each other's entries. */
  followOtherTabs(reload) {
    window.addEventListener("storage", ({ key }) => key === this.key && reload());
  }
}
