import { OneLine } from '@dashloom/core';
import { Box, Card, CardActionArea, Typography } from '@mui/material';
import type { ReactElement } from 'react';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import type { BoardEntry } from '../api/generated';
import { colorIn } from '../colors';
import { MemberStack } from '../MemberStack';
import { useAddresses } from '../useAddresses';

export function BoardTile({ board }: { board: BoardEntry }): ReactElement {
  const { t } = useTranslation();
  return (
    <Card component="li">
      <CardActionArea
        component={Link}
        to={useAddresses().board(board)}
        sx={{
          height: '100%',
          display: 'flex',
          flexDirection: 'column',
          alignItems: 'stretch',
          gap: 0.5,
          p: 2.5,
          '&.Mui-focusVisible': { outlineOffset: -2 },
        }}
      >
        <Box
          sx={{ width: 40, height: 6, mb: 1.5, borderRadius: 1, bgcolor: 'divider' }}
          style={{ background: colorIn(board.color) }}
        />
        <OneLine variant="h3" component="h2">
          {board.name}
        </OneLine>
        <Typography
          dir="auto"
          color="textSecondary"
          sx={{
            textAlign: 'left',
            overflow: 'hidden',
            display: '-webkit-box',
            WebkitBoxOrient: 'vertical',
            WebkitLineClamp: 2,
          }}
        >
          {board.description}
        </Typography>
        <Box
          sx={{ mt: 'auto', pt: 2, display: 'flex', alignItems: 'center', justifyContent: 'space-between' }}
        >
          <Typography variant="body2" color="textSecondary">
            {t('card.count', { count: board.cardCount })}
          </Typography>
          <MemberStack members={board.members} size={28} />
        </Box>
      </CardActionArea>
    </Card>
  );
}
