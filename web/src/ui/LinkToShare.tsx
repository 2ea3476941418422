import { useEffect, useRef, useState } from "preact/hooks";
import { api } from "../net/api";
import type { Qr } from "../protocol";
import { t } from "../texts";
import { Button } from "./Button";

function QrCode({ text }: { text: string }) {
  const [code, setCode] = useState<Qr>();
  useEffect(() => {
    api<Qr>("qr", { text }).then(setCode, () => setCode(undefined));
  }, [text]);
  return (
    <svg
      class="qr"
      viewBox={`0 0 ${code?.size ?? 1} ${code?.size ?? 1}`}
      role="img"
      aria-label={t("page.qr")}
    >
      <path d={code?.path} />
    </svg>
  );
}

/** A link to copy, and with `qr` to scan. */
export function LinkToShare({ label, link, qr }: { label: string; link: string; qr?: boolean }) {
  const field = useRef<HTMLInputElement>(null);
  const [copied, setCopied] = useState("");
  const copy = () => {
    field.current?.select();
    // The clipboard API does not exist on plain HTTP. Failing this too, the link stays selected.
    if (document.execCommand("copy")) setCopied(link);
  };
  return (
    <div class="column">
      {qr && <QrCode text={link} />}
      <div class="row">
        <input
          ref={field}
          class="grow"
          readOnly
          aria-label={label}
          value={link}
          onFocus={() => field.current?.select()}
        />
        <Button icon={copied === link ? "check" : "link"} onClick={copy}>
          {t(copied === link ? "page.copied" : "page.copy")}
        </Button>
      </div>
    </div>
  );
}
