declare const css: string;
