"""Trains a small GPT on the characters of a text, saves it, and has it write some more.

This is a PyTorch script. With `import torch` as its import, PyTorch runs it.

    python examples/train_gpt.py [TEXT] [--steps 300] [--save gpt.pt]
"""

import argparse
import math
from dataclasses import dataclass
from pathlib import Path

from opmill import torchlike as torch

nn = torch.nn
F = torch.nn.functional
DEVICE = "cuda" if torch.cuda.is_available() else "cpu"


@dataclass
class Config:
    vocabulary: int
    context: int = 64
    width: int = 96
    heads: int = 4
    layers: int = 3
    dropout: float = 0.1


class Attention(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.heads = config.heads
        self.qkv = nn.Linear(config.width, 3 * config.width)
        self.out = nn.Linear(config.width, config.width)
        self.dropout = nn.Dropout(config.dropout)
        self.register_buffer("past", torch.tril(torch.ones(config.context, config.context)))

    def forward(self, x):
        batch, time, width = x.size()
        q, k, v = (
            part.view(batch, time, self.heads, -1).transpose(1, 2)
            for part in self.qkv(x).split(width, dim=2)
        )
        scores = q @ k.transpose(-2, -1) / math.sqrt(k.size(-1))
        scores = scores.masked_fill(self.past[:time, :time] == 0, float("-inf"))
        mixed = self.dropout(F.softmax(scores, dim=-1)) @ v
        return self.out(mixed.transpose(1, 2).contiguous().view(batch, time, width))


class Block(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.norm1, self.norm2 = nn.LayerNorm(config.width), nn.LayerNorm(config.width)
        self.attention = Attention(config)
        self.mlp = nn.Sequential(
            nn.Linear(config.width, 4 * config.width),
            nn.GELU(),
            nn.Linear(4 * config.width, config.width),
            nn.Dropout(config.dropout),
        )

    def forward(self, x):
        x = x + self.attention(self.norm1(x))
        return x + self.mlp(self.norm2(x))


class GPT(nn.Module):
    def __init__(self, config):
        super().__init__()
        self.config = config
        self.tokens = nn.Embedding(config.vocabulary, config.width)
        self.positions = nn.Embedding(config.context, config.width)
        self.blocks = nn.ModuleList(Block(config) for _ in range(config.layers))
        self.norm = nn.LayerNorm(config.width)
        self.head = nn.Linear(config.width, config.vocabulary, bias=False)
        self.tokens.weight = self.head.weight
        self.apply(self.initialise)

    def initialise(self, module):
        if isinstance(module, (nn.Linear, nn.Embedding)):
            nn.init.normal_(module.weight, std=0.02)
        if isinstance(module, nn.Linear) and module.bias is not None:
            nn.init.zeros_(module.bias)

    def forward(self, tokens):
        positions = torch.arange(tokens.size(1), dtype=torch.long, device=tokens.device)
        x = self.tokens(tokens) + self.positions(positions)
        for block in self.blocks:
            x = block(x)
        return self.head(self.norm(x))

    @torch.no_grad()
    def generate(self, tokens, count, top_k=5):
        for _ in range(count):
            logits = self(tokens[:, -self.config.context :])[:, -1, :]
            best, _ = torch.topk(logits, min(top_k, logits.size(-1)))
            logits[logits < best[:, [-1]]] = -float("inf")
            chosen = torch.multinomial(F.softmax(logits, dim=-1), num_samples=1)
            tokens = torch.cat((tokens, chosen), dim=1)
        return tokens


def batches(data, context, size):
    while True:
        starts = torch.randint(len(data) - context, (size,))
        windows = torch.stack([data[start : start + context + 1] for start in starts])
        yield windows[:, :-1].to(DEVICE), windows[:, 1:].to(DEVICE)


def trainer(model, steps):
    """A function that takes one step on a batch, and gives its loss."""
    groups = [
        {"params": [p for p in model.parameters() if p.dim() >= 2], "weight_decay": 0.1},
        {"params": [p for p in model.parameters() if p.dim() < 2], "weight_decay": 0.0},
    ]
    optimizer = torch.optim.AdamW(groups, lr=3e-3, betas=(0.9, 0.95))
    scheduler = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda at: min((at + 1) / 10, 0.55 + 0.45 * math.cos(math.pi * at / steps))
    )

    def step(inputs, targets):
        logits = model(inputs)
        loss = F.cross_entropy(logits.view(-1, logits.size(-1)), targets.reshape(-1))
        optimizer.zero_grad(set_to_none=True)
        loss.backward()
        nn.utils.clip_grad_norm_(model.parameters(), 1.0)
        optimizer.step()
        scheduler.step()
        return loss.detach()

    return step


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("text", nargs="?", type=Path, default=Path(__file__))
    parser.add_argument("--steps", type=int, default=300)
    parser.add_argument("--length", type=int, default=300, help="of the text to write")
    parser.add_argument("--save", type=Path, help="where to put the weights")
    args = parser.parse_args(arguments)

    text = args.text.read_text(encoding="utf-8")
    characters = sorted(set(text))
    codes = {character: code for code, character in enumerate(characters)}
    data = torch.tensor([codes[character] for character in text], dtype=torch.long)

    torch.manual_seed(0)
    model = GPT(Config(len(characters))).to(DEVICE)
    step, stream = trainer(model, args.steps), batches(data, model.config.context, 16)
    for at in range(1, args.steps + 1):
        loss = step(*next(stream))
        if at % 50 == 0 or at == args.steps:
            print(f"step {at}: loss {loss.item():.3f}")
    if args.save:
        torch.save(model.state_dict(), args.save)

    model.eval()
    written = model.generate(data[None, :1].to(DEVICE), args.length)
    print("".join(characters[code] for code in written[0].tolist()))


if __name__ == "__main__":
    main()
