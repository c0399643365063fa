import { StyleModule } from "style-mod";

/**
 * CodeMirror would add a <style>, which `style-src 'self'` forbids. A constructed sheet is allowed.
 * Its rules go in a layer, so that those of web/style/program.css always win.
 */
export function adoptStyles() {
  const sheet = new CSSStyleSheet();
  document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];
  StyleModule.mount = (_root, modules) => {
    const rules = [modules].flat().map((module) => module.getRules());
    sheet.replaceSync(`@layer codemirror { ${rules.join("\n")} }`);
  };
}
