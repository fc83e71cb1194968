import { expect } from "@playwright/test";
import axe from "axe-core";
import { test } from "./support/page";
import { SCENES } from "./support/scenes";

/** Size and colour do not depend on each other, so two screens show both of each. */
const SCREENS = [
  ["phone", { width: 360, height: 740 }, "light"],
  ["desktop", { width: 1200, height: 800 }, "dark"],
] as const;

for (const [name, show] of Object.entries(SCENES)) {
  test(`${name} passes axe and fits the screen, light and dark`, async ({ page }, testInfo) => {
    await show(page);
    await page.evaluate(axe.source);
    for (const [screen, size, colorScheme] of SCREENS) {
      await page.setViewportSize(size);
      await page.emulateMedia({ colorScheme });
      // For a person to look at.
      const path = `${testInfo.project.outputDir}/screenshots/${name}-${screen}.png`;
      await page.screenshot({ path, fullPage: true });

      const { violations, passes } = await page.evaluate<axe.AxeResults>("axe.run()");
      const found = violations.map(
        ({ id, nodes }) => `${id}: ${nodes.map((node) => node.html).join()}`,
      );
      expect(found, `${screen}, ${colorScheme}`).toEqual([]);
      expect(passes.map(({ id }) => id)).toContain("color-contrast");
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(size.width);
    }
  });
}
