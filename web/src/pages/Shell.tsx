import "./pages.css";
import type { ComponentChildren } from "preact";
import { Link } from "../router";
import { LanguageChoice } from "../ui/LanguageChoice";
import { Logo } from "../ui/pieces";

/** The frame of every page that is not the board. */
export function Shell({ children }: { children: ComponentChildren }) {
  return (
    <div class="page shell">
      <header class="row">
        <Link href="/" class="home">
          <Logo />
        </Link>
        <LanguageChoice />
      </header>
      <main class="column">{children}</main>
    </div>
  );
}
