// The build replaces this module with its result, so an installed package needs no bundler and reads no file.
import { bundleClient } from "./bundle.js";

/** The browser's scripts, by file name. */
export const scripts: Readonly<Record<string, string>> = (await bundleClient()).scripts;
