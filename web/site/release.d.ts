// What `cargo xtask site` puts at the top of the service worker.

declare const RELEASE: string;
declare const SIZES: Record<string, number>;
