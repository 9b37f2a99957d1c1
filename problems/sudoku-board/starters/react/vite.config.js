import react from "@vitejs/plugin-react";
import { defineConfig } from "vite";

// With a relative base, dist/ works from whichever folder it is served.
export default defineConfig({ base: "./", plugins: [react()] });
