import { Icon, useFormats, type IssuedLink } from '@dashloom/core';
import {
  Button,
  Dialog,
  DialogActions,
  DialogContent,
  DialogTitle,
  OutlinedInput,
  Typography,
} from '@mui/material';
import check from 'dashloom:icon/check';
import copyIcon from 'dashloom:icon/content_copy';
import { useRef, useState, type ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { useHref } from 'react-router-dom';

/** The clipboard's API is missing on plain HTTP, and can be refused anywhere. */
async function copyFrom(input: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(input.value);
    return true;
  } catch {
    input.select();
    return document.execCommand('copy');
  }
}

export function LinkDialog({
  link: { account, path, expiresAt, mailed },
  onClose,
}: {
  link: IssuedLink;
  onClose: () => void;
}): ReactElement {
  const { t } = useTranslation();
  const formats = useFormats();
  const input = useRef<HTMLInputElement>(null);
  const [isCopied, setIsCopied] = useState(false);
  const url = location.origin + useHref(`/${path}`);
  return (
    <Dialog open fullWidth onClose={onClose}>
      <DialogTitle>{t(account.status === 'invited' ? 'link.invitation' : 'link.reset')}</DialogTitle>
      <DialogContent sx={{ display: 'grid', gap: 2 }}>
        <Typography>
          {t(mailed ? 'link.mailed' : 'link.notMailed', { email: `\u2066${account.email}\u2069` })}
        </Typography>
        <OutlinedInput
          readOnly
          value={url}
          inputRef={input}
          onFocus={({ target }) => target.select()}
          slotProps={{ input: { dir: 'ltr', 'aria-label': t(expiresAt ? 'link.label' : 'link.signInPage') } }}
        />
        <Typography variant="body2" color="textSecondary">
          {expiresAt ? t('link.expiry', { time: formats.dateTime(expiresAt) }) : t('link.throughProvider')}
        </Typography>
      </DialogContent>
      <DialogActions>
        <Button color="inherit" onClick={onClose}>
          {t('common.close')}
        </Button>
        <Button
          autoFocus
          variant="contained"
          aria-live="polite"
          startIcon={<Icon icon={isCopied ? check : copyIcon} />}
          onClick={() => void (input.current && copyFrom(input.current).then(setIsCopied))}
        >
          {t(isCopied ? 'link.copied' : 'link.copy')}
        </Button>
      </DialogActions>
    </Dialog>
  );
}
