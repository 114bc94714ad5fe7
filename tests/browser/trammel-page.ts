// What a person does on the page, by the roles and names that a screen reader gets.
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import path from "node:path";
import { expect, test, type Page } from "@playwright/test";

export const KEY = "planted-key-0123456789";

export const jsonIn = (file: string | URL) => JSON.parse(readFileSync(file, "utf8"));

export function commandLine(...words: string[]) {
  const program = path.join(import.meta.dirname, "../../scripts/trammel");
  return JSON.parse(execFileSync(program, [...words, "--json"], { encoding: "utf8" }));
}

export class TrammelPage {
  readonly page;
  readonly log;
  readonly canvas;
  readonly standing;
  readonly request;

  constructor(page: Page) {
    this.page = page;
    this.log = page.getByRole("log");
    this.canvas = page.getByRole("application");
    this.standing = page.getByRole("region", { name: "Model" }).getByRole("status");
    this.request = page.getByRole("textbox", { name: "Request" });
  }

  button = (name: string | RegExp) => this.page.getByRole("button", { name, exact: true });
  field = (name: string) => this.page.getByRole("textbox", { name, exact: true });
  section = (name: string) => this.page.getByRole("group", { name, exact: true });
  outcome = (status: string) => this.log.locator(`[data-status=${status}]`);

  async fillConnection(provider: string, { key = KEY, baseUrl = "" } = {}) {
    await this.page.locator(".planner").click();
    await this.page.getByLabel("Provider").selectOption(provider);
    if (baseUrl) await this.page.getByLabel("Base URL").fill(baseUrl);
    await this.page.getByLabel("API key").fill(key);
  }

  async connect(provider: string, { remember = false, ...endpoint }: { remember?: boolean; baseUrl?: string } = {}) {
    await this.fillConnection(provider, endpoint);
    await this.page.getByLabel("Remember on this device").setChecked(remember);
    await this.button("List models").click();
    await this.page.getByRole("radio", { name: "scripted" }).check();
    await this.button("Connect").click();
  }

  async ask(text: string) {
    await this.request.fill(text);
    await this.request.press("Enter");
  }

  async chooseExample(title: string) {
    await this.button("Examples").click();
    await this.section("Examples").getByRole("button", { name: title, exact: true }).click();
  }

  async openExample(title: string) {
    await this.chooseExample(title);
    await expect(this.field("Title")).toHaveValue(title);
    await expect(this.standing).toHaveText("All checks hold");
  }

  async open(file: Parameters<Page["setInputFiles"]>[1]) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), this.button("Open").click()]);
    await chooser.setFiles(file);
  }

  async set(name: string, value: string) {
    await this.field(name).fill(value);
    await this.field(name).press("Enter");
  }

  async download(action: () => Promise<unknown>) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const file = test.info().outputPath(download.suggestedFilename());
    await download.saveAs(file);
    return file;
  }

  save = () => this.download(() => this.button("Save").click());

  /** The design, without its log, is exactly this one. */
  async expectDesign(design: object) {
    expect({ ...jsonIn(await this.save()), log: undefined }).toEqual(design);
  }

  /** For a person to look at, in test-results. */
  picture = (name: string) => this.page.screenshot({ path: test.info().outputPath(`${name}.png`) });

  /** The header shows that every change so far is in the browser's database. */
  expectSaved = () => expect(this.page.locator(".save-state")).toHaveAttribute("data-state", "saved");

  /** The titles under Designs, newest first. */
  async expectDesigns(...titles: string[]) {
    await this.button("Designs").click();
    await expect(this.page.getByRole("dialog").locator(".saved-design b")).toHaveText(titles);
    await this.button("Close").click();
  }

  async shareLink(choices: Record<string, boolean> = {}) {
    await this.button("Share").click();
    for (const [name, checked] of Object.entries(choices)) {
      await this.page.getByRole("checkbox", { name: new RegExp(`^${name}`) }).setChecked(checked);
    }
    const link = await this.field("Link").inputValue();
    await this.button("Close").click();
    return link;
  }

  async chooseExport(format: string) {
    await this.button("Export").click();
    // DXF is a face's first, and then the sheet's.
    await this.button(new RegExp(`^${format} `))
      .first()
      .click();
  }

  export = (format: string) => this.download(() => this.chooseExport(format));

  async expectVolume(volume: number) {
    const printed = volume.toLocaleString("en-GB", { maximumFractionDigits: 2 });
    await expect(this.section("Bodies")).toContainText(`${printed} mm³`);
  }
}
