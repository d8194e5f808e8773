// The frames that come with a page. Each picture arrives compressed, and is unpacked when it is first shown.
import { strFromU8, strToU8, unzlibSync } from "fflate";

/** @param {string} text What explorer_html.py wrote. */
export function readSetting(text) {
  const setting = JSON.parse(text);
  setting.frames = setting.frames.map(({ picture: packed, ...frame }) => {
    let picture;
    return {
      ...frame,
      get picture() {
        return (picture ??= JSON.parse(strFromU8(unzlibSync(strToU8(atob(packed), true)))));
      },
    };
  });
  return setting;
}
