"""Multi-turn GRPO on the phone with TRL.

python examples/train_trl.py --model Qwen/Qwen3-VL-2B-Instruct --suite clock --out trained
"""

import argparse
from functools import partial
from typing import Any

import torch
from peft import LoraConfig
from transformers import AutoModelForImageTextToText, AutoProcessor, AutoTokenizer
from trl import GRPOConfig, GRPOTrainer

from pytest_mobilegym.rl.starts import starts, training_tasks
from pytest_mobilegym.rl.trl import PhoneTools, dataset

SMOLVLM = "HuggingFaceTB/SmolVLM2-500M-Video-Instruct"

# SmolVLM's own chat template knows no tools.
_TEMPLATE = """<|im_start|>
{%- if tools %}System: Call a tool as <tool_call>{"name": ..., "arguments": {...}}</tool_call>. The tools:
{%- for tool in tools %} {{ tool.function.name }}({{ tool.function.parameters.properties | join(", ") }}){% endfor %}<end_of_utterance>
{% endif %}
{%- for message in messages %}{{ message.role | capitalize }}:
{%- if message.content is string %}{{ message.content }}
{%- else %}{% for part in message.content or [] %}{{ "<image>" if part.type == "image" else part.text }}{% endfor %}{% endif %}
{%- for call in message.tool_calls or [] %}<tool_call>{{ call.function | tojson }}</tool_call>{% endfor %}<end_of_utterance>
{% endfor %}
{%- if add_generation_prompt %}Assistant:{% endif %}"""
_CALL = {"type": "function", "function": "{content}"}
_REPLY = {
    "defaults": {"role": "assistant"},
    "start_anchor": "Assistant:",
    "fields": {
        "tool_calls": {
            "open": "<tool_call>",
            "close": "</tool_call>",
            "repeats": True,
            "content": "json",
            "transform": _CALL,
        },
        "content": {"close": "<end_of_utterance>", "content": "text"},
    },
}


def processor_for(model: str) -> Any:
    if "SmolVLM" not in model:
        return AutoProcessor.from_pretrained(model)
    from transformers import Idefics3ImageProcessorPil, Idefics3Processor

    tokenizer = AutoTokenizer.from_pretrained(model)
    tokenizer.response_template = _REPLY
    images = Idefics3ImageProcessorPil(do_image_splitting=False, max_image_size={"longest_edge": 512})
    return Idefics3Processor(images, tokenizer, image_seq_len=64, chat_template=_TEMPLATE)


def make_trainer(model: str, data: Any, out: str, *, k: int, updates: int, turns: int, tokens: int) -> GRPOTrainer:
    """An episode is one sequence, so `tokens` must hold all of its screenshots."""
    gpu = torch.cuda.is_available()
    settings = GRPOConfig(
        out,
        num_generations=k,
        per_device_train_batch_size=1,
        gradient_accumulation_steps=k,
        max_steps=updates,
        max_tool_calling_iterations=turns,
        max_completion_length=tokens,
        temperature=0.7,
        learning_rate=1e-5,
        use_cpu=not gpu,
        bf16=gpu,
        gradient_checkpointing=gpu,
        logging_steps=1,
        report_to=[],
    )
    return GRPOTrainer(
        AutoModelForImageTextToText.from_pretrained(model, dtype=torch.bfloat16 if gpu else torch.float32),
        args=settings,
        processing_class=processor_for(model),
        train_dataset=data,
        environment_factory=partial(PhoneTools, max_steps=turns),
        peft_config=LoraConfig(target_modules=["q_proj", "v_proj"]),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--model", default=SMOLVLM)
    parser.add_argument("--suite", action="append", default=[])
    parser.add_argument("--out", default="trained")
    for name, default in (("seeds", 20), ("k", 8), ("updates", 100), ("turns", 20), ("tokens", 7000)):
        parser.add_argument(f"--{name}", type=int, default=default)
    options = vars(parser.parse_args())
    data = dataset(starts(training_tasks(suites=options.pop("suite")), options.pop("seeds")))
    trainer = make_trainer(data=data, **options)
    trainer.train()
    trainer.save_model()


if __name__ == "__main__":
    main()
