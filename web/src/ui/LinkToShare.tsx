import { useEffect, useState } from "preact/hooks";
import { api } from "../net/api";
import type { Qr } from "../protocol";
import { t } from "../texts";
import { Button } from "./Button";
import { useCopy } from "./useCopy";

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
  const { field, isCopied, copy } = useCopy<HTMLInputElement>(link);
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
        <Button icon={isCopied ? "check" : "link"} onClick={copy}>
          {t(isCopied ? "page.copied" : "page.copy")}
        </Button>
      </div>
    </div>
  );
}
