"""Samples a group of conversations that share their prompt, which is read once and not again for each turn."""

import torch
from transformers import DynamicCache
from transformers import PreTrainedModel

# As in web/agent/planners/controller/ask.ts.
LONGEST_REPLY = 16


class Group:
    def __init__(self, model: PreTrainedModel, prompt: list[int], size: int, end: int, temperature: float) -> None:
        self._model = model
        self._end = end
        self._temperature = temperature
        self._cache = DynamicCache(config=model.config)
        self._mask = torch.zeros((1, 0), dtype=torch.long, device=model.device)
        self._read([prompt[:-1]])
        self._cache.batch_repeat_interleave(size)
        self._mask = self._mask.repeat(size, 1)
        self._unread = [prompt[-1:] for _ in range(size)]

    def tell(self, row: int, tokens: list[int]) -> None:
        self._unread[row] += tokens

    def replies(self, rows: list[int]) -> dict[int, list[int]]:
        """The next reply in each of these conversations. One that runs too long lacks the end token."""
        replies: dict[int, list[int]] = {row: [] for row in rows}
        for _ in range(LONGEST_REPLY):
            speaking = [row for row in rows if self._end not in replies[row]]
            if not speaking:
                break
            logits = self._read([unread if row in speaking else [] for row, unread in enumerate(self._unread)])
            tokens = torch.multinomial(torch.softmax(logits[speaking].float() / self._temperature, dim=-1), 1)
            for row, token in zip(speaking, tokens.tolist(), strict=True):
                replies[row] += token
                self._unread[row] = token
        return replies

    def _read(self, rows: list[list[int]]) -> torch.Tensor:
        """Short rows are padded in front, and the padding takes no position and gets no attention."""
        width = max(map(len, rows))
        tokens = self._mask.new_tensor([[self._end] * (width - len(row)) + row for row in rows])
        mask = self._mask.new_tensor([[0] * (width - len(row)) + [1] * len(row) for row in rows])
        self._mask = torch.cat([self._mask, mask], dim=1)
        output = self._model(
            input_ids=tokens,
            attention_mask=self._mask,
            position_ids=self._mask.cumsum(dim=1)[:, -width:] - 1,
            past_key_values=self._cache,
            use_cache=True,
            logits_to_keep=1,
        )
        return output.logits[:, -1]
