// The frames that come with a page. Each picture arrives compressed, and is unpacked when it is first shown.
import { strFromU8, strToU8, unzlibSync } from "fflate";

function unpacked(packed) {
  return JSON.parse(strFromU8(unzlibSync(strToU8(atob(packed), true))));
}

/**
 * @param {string} text What explorer_html.py wrote.
 * @param {Setting} earlier The setting that this replaces. The worker has the library's byte code, but not its text.
 */
export function readSetting(text, earlier) {
  const { frames, code, ...setting } = JSON.parse(text);
  const ready = frames.map(({ picture: packed, ...frame }) => {
    let picture;
    return {
      ...frame,
      get picture() {
        return (picture ??= unpacked(packed));
      },
    };
  });
  return {
    ...setting,
    frames: ready,
    get code() {
      return unpacked(code) ?? (earlier?.name === setting.name ? earlier.code : null);
    },
  };
}
