declare module 'css-has-pseudo/browser' {
  export default function emulateHas(document: Document): void;
}
