import { readdirSync, readFileSync } from "node:fs";

const here = new URL(".", import.meta.url);

/** A folder for each release, which `capture.js` made. Samples are never edited. */
export const RELEASES = readdirSync(here, { withFileTypes: true })
  .filter((entry) => entry.isDirectory())
  .map(({ name }) => {
    const text = (file) => readFileSync(new URL(`${name}/${file}.json`, here), "utf8");
    const [storage, seen, link] = ["storage", "seen", "link"].map((file) => JSON.parse(text(file)));
    return { name, storage, seen, link, exported: text("export") };
  });
