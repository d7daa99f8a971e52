import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;
const NOTICE_FILE = /^(?:licen[cs]e|copying|notice|copyrightnotice)/i;

/** The licence of each package that one of these files belongs to, and where its source is. */
export function licenceNotices(files: readonly string[]): string {
  const folders = new Set(files.flatMap((file) => PACKAGE_FOLDER.exec(file) ?? []));
  const notices = [...folders].map(noticeOf).sort();
  return ["This package holds code from the libraries below.", ...notices].join(`\n\n${"-".repeat(80)}\n\n`);
}

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), "utf8").trim();
  const { name, version, license } = JSON.parse(read("package.json")) as Record<string, string>;
  const texts = readdirSync(folder).filter((file) => NOTICE_FILE.test(file));
  const heading = `${name} ${version} (${license ?? "see below"}). Its source is in the npm package ${name}@${version}.`;
  return [heading, ...texts.map(read)].join("\n\n");
}
