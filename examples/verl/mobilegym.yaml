# MobileGym's published recipe, for verl 0.9.1 on two GPUs. docs/training.md has the commands.
hydra:
  searchpath: [pkg://verl.trainer.config]
defaults: [ppo_trainer, _self_]

algorithm:
  adv_estimator: grpo
  use_kl_in_reward: false
data:
  train_files: train.parquet
  val_files: val.parquet
  train_batch_size: 12
  max_prompt_length: 32768
  max_response_length: 1024
actor_rollout_ref:
  model:
    path: Qwen/Qwen3-VL-4B-Instruct
  actor:
    optim: {lr: 1.0e-6}
    ppo_mini_batch_size: 12
    ppo_micro_batch_size_per_gpu: 1
    clip_ratio_low: 0.2
    clip_ratio_high: 0.28
    entropy_coeff: 0.01
    grad_clip: 1.0
    loss_agg_mode: seq-mean-token-mean
    use_kl_loss: true
    kl_loss_coef: 0.001  # What its script does. Its README says 0.01.
  ref:
    log_prob_micro_batch_size_per_gpu: 1
  rollout:
    name: vllm
    n: 8
    temperature: 0.7
    tensor_model_parallel_size: 1
    log_prob_micro_batch_size_per_gpu: 1
    val_kwargs: {temperature: 0.1, do_sample: true}
    agent:
      agent_loop_config_path: examples/verl/loop.yaml
trainer:
  use_v1: true  # The older trainer takes one output for each episode.
  n_gpus_per_node: 2
  total_epochs: 1
  logger: [console]
